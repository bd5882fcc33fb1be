name: DeepSeek
color: "#2f6fd6"
