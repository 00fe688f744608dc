"""Progress that survives: versioned documents, one `merge`, and the store that keeps them."""
