package dev.casewright.cli;

/** Short games whose positions and scores can be seen by eye. */
final class Games {
    private static final String PLAYERS = "#player1 ann Ann\n#player2 bob Bob\n";

    /** Two positions. */
    static final String QUIZ = PLAYERS + ">ann: EIQTUVZ 8D QUITE +48 48\n>bob: ADEGNOS D8 .AD +13 13\n";

    /** One position. */
    static final String CAT = PLAYERS + ">ann: ACDOTUV 8G CAT +10 10\n";

    static final String MISCOUNTED = CAT.replace("+10 10", "+11 11");

    /** Its fourth line runs off the board. */
    static final String BROKEN = CAT + ">bob: ADEGNOS 8M DOGS +9 9\n";

    private Games() {}
}
