package dev.casewright.wordplay.selfplay;

import dev.casewright.wordplay.words.Lexicon;
import dev.casewright.wordplay.words.WordGraph;

/** A player of the best equity among the words that it knows. The names are those that users type. */
public enum Bot {
    HASTY_BOT,
    LEVEL4_COMMON_WORD_BOT,
    COMMON_WORD_PLUS_TWOS_BOT;

    /** Every word that the bot forms, crossing words too, is one of these. */
    public WordGraph vocabulary(Lexicon lexicon) {
        return switch (this) {
            case HASTY_BOT -> lexicon.all();
            case LEVEL4_COMMON_WORD_BOT -> lexicon.common();
            case COMMON_WORD_PLUS_TWOS_BOT -> lexicon.commonPlusTwos();
        };
    }

    public boolean knowsEveryWord() {
        return this == HASTY_BOT;
    }
}
