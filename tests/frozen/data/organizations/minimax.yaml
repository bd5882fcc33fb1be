name: MiniMax
color: "#ee7799"
