name: Anthropic
color: "#d55e00"
