name: xAI
color: "#8a8f98"
