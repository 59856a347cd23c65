package dev.casewright.mystery.advice;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.Json;
import dev.casewright.logic.proof.Step;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import org.jspecify.annotations.Nullable;

/**
 * What would help a player most now. It holds positions and no names, and it knows the answer: the narrator decides
 * how much of it a hint tells. The cases are listed in the order in which a game meets them.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Advice.WrongClaim.class, name = "wrong-claim"),
    @JsonSubTypes.Type(value = Advice.NextStep.class, name = "next-step"),
    @JsonSubTypes.Type(value = Advice.Confront.class, name = "confront"),
    @JsonSubTypes.Type(value = Advice.RedHerring.class, name = "red-herring"),
    @JsonSubTypes.Type(value = Advice.MakeClaim.class, name = "make-claim"),
    @JsonSubTypes.Type(value = Advice.LinkFile.class, name = "link-file"),
    @JsonSubTypes.Type(value = Advice.Accuse.class, name = "accuse")
})
public sealed interface Advice {
    static Advice read(JsonNode json) {
        return Json.bind(json, Advice.class);
    }

    default JsonNode toJson() {
        return Json.tree(this);
    }

    /** The board makes this claim, and it is false. The player should remove it or claim its opposite. */
    record WrongClaim(Mark claim) implements Advice {}

    /** The easiest deduction from the player's right claims. The player should claim all that it concludes. */
    record NextStep(Step step) implements Advice {}

    /** The player's right claims give this suspect's secret with no further clue, and confronting them opens a file. */
    record Confront(Item suspect, Item secret) implements Advice {}

    /**
     * Somewhere to look that will not help.
     *
     * @param file an open file's id
     * @param clue the position of a clue in it that has nothing more to give, or null for the file's mere colour
     */
    record RedHerring(String file, @Nullable Integer clue) implements Advice {}

    /**
     * The grid settles the culprit's row with no further clue, but the board doesn't yet say so. The player should make
     * this {@code is} claim, whose first item is the culprit.
     */
    record MakeClaim(Mark claim) implements Advice {}

    /**
     * The board gives the culprit's row, and lacks evidence. The player should link this file to this suspect.
     *
     * @param file its id in the layout, such as {@code f2}
     */
    record LinkFile(String file, Item suspect) implements Advice {}

    /** The board makes the case. Accusing this suspect wins. */
    record Accuse(Item suspect) implements Advice {}
}
