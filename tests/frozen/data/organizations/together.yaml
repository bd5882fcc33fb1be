name: Together AI
