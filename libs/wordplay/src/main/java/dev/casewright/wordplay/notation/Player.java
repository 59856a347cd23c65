package dev.casewright.wordplay.notation;

/** One side of a game. The nickname is a single word. */
public record Player(String nickname, String name) {}
