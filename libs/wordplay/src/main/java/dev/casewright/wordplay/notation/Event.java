package dev.casewright.wordplay.notation;

import dev.casewright.wordplay.tiles.Rack;

/**
 * @param player 0 or 1
 * @param rack as much of it as is known
 * @param total the player's score afterwards
 */
record Event(int player, Rack rack, Deed deed, int points, int total) {}
