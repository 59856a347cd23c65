package dev.casewright.cli.play;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.catalog.Records;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.kinds.Curator;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Roles;
import dev.casewright.mystery.casefile.CaseRecord;
import java.util.List;

/** Checks a record from a file before a game begins, so that nobody finds the damage half-way through. */
public final class Playable {
    private Playable() {}

    /** No message quotes the answer. */
    public static PuzzleRecord of(Field root) {
        if (!root.get("story").isPresent()) {
            throw root.bad("this is a bare puzzle, with no story or files to play; make a case with"
                    + " generate case --json, without --no-story");
        }
        PuzzleRecord record = Records.of(root);
        root.get("kind").choice("kind", List.of(CaseRecord.KIND), kind -> kind);
        PuzzleRecord sound = Roles.load(Curator.class).of(record.kind()).admit(record);
        try {
            Game.rehearse(sound);
            Roles.load(Narrator.class).of(record.kind()).proofread(sound);
            return sound;
        } catch (BadInputException e) {
            throw e;
        } catch (RuntimeException e) {
            throw root.bad("the record is damaged: its parts don't fit together");
        }
    }
}
