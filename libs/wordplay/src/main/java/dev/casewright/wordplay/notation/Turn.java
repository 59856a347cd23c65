package dev.casewright.wordplay.notation;

import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Position;

/**
 * A position of a game and what was done in it. A word that was later withdrawn is a turn too.
 *
 * @param number from 1, counting both players' turns
 * @param wholeRack false if the source gave only some of the rack, or none
 * @param played an exchange of no tiles if the source gave only their number
 */
public record Turn(int number, Position position, boolean wholeRack, Play played) {}
