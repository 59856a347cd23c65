package dev.casewright.cli;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.cli.play.Dialogue;
import dev.casewright.cli.play.Game;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Studio;
import java.util.List;

/**
 * What {@code play} needs of one kind. {@link Hosts} finds it with {@code ServiceLoader}, and fills in its picocli
 * options. An option that several kinds have must be of one type in all of them.
 */
interface Host {
    String kind();

    /** Its options that say how to play, and so go with a file too. The others describe a new puzzle. */
    default List<String> optionsOfPlay() {
        return List.of();
    }

    /** Raises {@code BadInputException} for an entry of a file that is no game, such as a bare puzzle. */
    default void check(Field entry) {}

    /** A new puzzle, certified and told. */
    PuzzleRecord draw(String seed, Terminal terminal);

    default Game begin(PuzzleRecord record, Terminal terminal) {
        return new Game(record, Json.object(), Studio.BARE);
    }

    Dialogue dialogue(Game game);

    /** Has the last word after a game. */
    default void end() {}

    /** Whether the seed brings back the puzzle that was drawn. */
    default boolean isRepeatable() {
        return true;
    }
}
