package dev.casewright.qa.bench;

import dev.casewright.qa.leaves.BotMatch;

/** The table of what the fitted leave values are worth in play. */
record MatchRows(boolean quick) {
    void print() {
        int bags = quick ? 100 : 1000;
        BotMatch match = BotMatch.play(bags);
        Table.begin("The equity bot against a top-score bot", "Over " + Table.whole(2 * bags) + " games", "Figure");
        Table.row(
                "Won, drawn, lost",
                Table.whole((double) match.count(1)) + " / " + Table.whole((double) match.count(0)) + " / "
                        + Table.whole((double) match.count(-1)));
        Table.row("Win rate, %", match.mean(game -> 100 * game.win()));
        Table.row("Mean spread", match.mean(BotMatch.Result::spread));
        Table.row("The equity bot's mean score", match.mean(BotMatch.Result::score));
        Table.row("The top-score bot's mean score", match.mean(BotMatch.Result::opponentScore));
    }
}
