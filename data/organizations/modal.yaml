name: Modal
