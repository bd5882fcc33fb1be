"""What a reviewer needs: the meaning of a change, faults as annotations, and dead source links."""
