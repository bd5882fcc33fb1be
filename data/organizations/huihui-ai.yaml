name: huihui-ai
