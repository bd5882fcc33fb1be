name: Thinking Machines
color: "#a6761d"
