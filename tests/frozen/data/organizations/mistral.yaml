name: Mistral AI
color: "#999933"
