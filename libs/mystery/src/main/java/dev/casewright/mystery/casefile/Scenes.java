package dev.casewright.mystery.casefile;

import dev.casewright.logic.puzzle.Item;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The words that depend on the solution. They are kept in a record's {@code answer.scenes}, and a player is shown one
 * only when it is earned. The lines about misses have placeholders: {@code {suspect}}, {@code {guess}} and
 * {@code {secret}} (the names of those items), {@code {shared}} and {@code {different}} (lists of {@code axes}), and
 * {@code {stance}} (the one that was called for).
 *
 * @param reactions by suspect, or empty where the case is not staged
 * @param nearMiss for a wrong secret that is like the true one in some way
 * @param wideMiss for a wrong secret that is like it in none
 * @param wrongStance for the right secret in the wrong stance
 * @param axes a noun phrase for each attribute of the secrets, and for {@code transgression}, in which any two differ
 */
public record Scenes(
        List<Reaction> reactions,
        String nearMiss,
        String wideMiss,
        String wrongStance,
        Map<String, String> axes,
        String denouement) {
    public static final String MEMBER = "scenes";

    /** For a record whose teller wrote none. */
    public static final Scenes PLAIN = new Scenes(
            List.of(),
            "You put {guess} to {suspect}, whose secret was {secret}: alike in {shared}, but not in {different}.",
            "You put {guess} to {suspect}, whose secret was {secret}.",
            "You had the secret of {suspect} right, but the stance should have been {stance}.",
            Map.of(),
            "");

    private static final Reaction PLAIN_REACTION = new Reaction("That is not so.", "That is so.", "That is so.", "");

    public Scenes {
        reactions = List.copyOf(reactions);
        axes = Collections.unmodifiableMap(new TreeMap<>(axes));
    }

    public Reaction reactionOf(Item suspect) {
        return reactions.isEmpty() ? PLAIN_REACTION : reactions.get(suspect.index());
    }

    /**
     * What a suspect does when confronted.
     *
     * @param refusal after any wrong confrontation, so it must tell nothing
     * @param recognitionAfterNearMiss in place of {@code recognition}, where the player had tried a near miss on them
     * @param confession of their secret, which follows the recognition
     */
    public record Reaction(String refusal, String recognition, String recognitionAfterNearMiss, String confession) {}
}
