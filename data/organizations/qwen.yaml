name: Alibaba
color: "#8f7ae5"
