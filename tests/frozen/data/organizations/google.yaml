name: Google
aliases: [gemini]
color: "#56b4e9"
