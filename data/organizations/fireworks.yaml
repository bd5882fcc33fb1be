name: Fireworks AI
