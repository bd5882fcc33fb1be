name: Avian
