name: Doubleword
