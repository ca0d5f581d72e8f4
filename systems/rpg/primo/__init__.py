"""The rules of Primo Contatto, by Diventi. No game uses them yet."""
