name: Novita AI
