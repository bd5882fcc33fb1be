name: Moonshot AI
color: "#aa4499"
