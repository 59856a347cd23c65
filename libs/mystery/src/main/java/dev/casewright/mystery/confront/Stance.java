package dev.casewright.mystery.confront;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.casewright.logic.generate.Hallmark;
import dev.casewright.logic.puzzle.Attribute;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.mystery.casefile.CaseRecord;
import java.util.Arrays;
import java.util.Locale;

/** How a suspect is approached. Their secret's valence says which will work. */
public enum Stance {
    ACCUSE("perpetrator"),
    COMFORT("victim"),
    QUESTION("witness");

    private static final Attribute VALENCE = new Attribute(CaseRecord.SECRETS, Hallmark.VALENCE.label());

    private final String valence;

    Stance(String valence) {
        this.valence = valence;
    }

    /** The stance that a secret of a staged case calls for. */
    public static Stance forSecret(Puzzle puzzle, Item secret) {
        String wanted = puzzle.column(VALENCE).get(secret.index());
        return Arrays.stream(values())
                .filter(stance -> stance.valence.equals(wanted))
                .findFirst()
                .orElseThrow();
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
