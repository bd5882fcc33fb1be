name: GitHub Copilot
coding_tool: true
