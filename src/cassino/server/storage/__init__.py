"""What is kept on the disk, and how."""
