package dev.casewright.wordplay.notation;

import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.tiles.Rack;

/** What a line of a game's record says happened. */
sealed interface Deed {
    record Move(Play play) implements Deed {}

    /** An exchange seen from across the table. */
    record CountedExchange(int count) implements Deed {}

    record Withdrawal() implements Deed {}

    record ChallengeBonus() implements Deed {}

    record TimePenalty() implements Deed {}

    /** With the tiles that the opponent was left holding. */
    record GoingOut(Rack left) implements Deed {}

    record RackPenalty(Rack left) implements Deed {}

    default boolean isTurn() {
        return this instanceof Move || this instanceof CountedExchange;
    }
}
