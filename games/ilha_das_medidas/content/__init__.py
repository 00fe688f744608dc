"""The art, and the questions of the Desafio."""
