name: Alibaba
aliases: [dashscope]
color: "#8f7ae5"
