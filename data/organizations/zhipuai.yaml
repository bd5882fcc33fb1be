name: Zhipu AI
note: Z.ai's platform for mainland China, which bills in yuan.
