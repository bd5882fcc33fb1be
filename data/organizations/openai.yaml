name: OpenAI
color: "#009e73"
