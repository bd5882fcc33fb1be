name: Z.ai
color: "#e69f00"
