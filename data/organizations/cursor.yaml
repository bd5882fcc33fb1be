name: Cursor
coding_tool: true
