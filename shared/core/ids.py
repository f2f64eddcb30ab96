"""Ids that cannot be guessed, and digests of secrets."""

import hashlib
import secrets

ID_LENGTH = 24


def new_id() -> str:
    """96 random bits, in hexadecimal so that no chat program mangles a link that holds them."""
    return secrets.token_hex(ID_LENGTH // 2)


def digest(secret: str) -> str:
    """What is stored in place of a secret. Secrets are long and random, so a fast hash is safe."""
    return hashlib.sha256(secret.encode()).hexdigest()
