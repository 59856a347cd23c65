package dev.casewright.cli.play;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.catalog.Records;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Curator;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Roles;
import dev.casewright.kinds.Studio;
import java.util.function.Function;

/** Checks a record from a file before a game begins, so that nobody finds the damage half-way through. */
public final class Playable {
    private Playable() {}

    /** No message quotes the answer. */
    public static PuzzleRecord of(Field root, Function<Game, Dialogue> dialogues) {
        PuzzleRecord record = Records.of(root);
        PuzzleRecord sound = Roles.load(Curator.class).of(record.kind()).admit(record);
        try {
            rehearse(sound, dialogues);
            Roles.load(Narrator.class).of(record.kind()).proofread(sound);
            return sound;
        } catch (BadInputException e) {
            throw e;
        } catch (RuntimeException e) {
            throw root.bad("the record is damaged: its parts don't fit together");
        }
    }

    /** Calls on every part of the record. */
    private static void rehearse(PuzzleRecord record, Function<Game, Dialogue> dialogues) {
        Game game = new Game(record, Json.object(), Studio.BARE);
        Dialogue dialogue = dialogues.apply(game);
        dialogue.opening();
        game.hint();
        game.giveUp();
        dialogue.debrief(game.reckoning());
    }
}
