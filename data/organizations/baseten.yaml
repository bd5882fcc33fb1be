name: Baseten
