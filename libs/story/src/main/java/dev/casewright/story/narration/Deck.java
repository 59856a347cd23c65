package dev.casewright.story.narration;

import dev.casewright.logic.random.Dice;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Deals a theme's lines for one case, each once. */
final class Deck {
    private final Dice dice;
    private final Set<Object> dealt = new HashSet<>();

    Deck(Dice dice) {
        this.dice = dice;
    }

    /** From the first of the piles that has something left. */
    <T> Optional<T> deal(List<List<T>> piles) {
        for (List<T> pile : piles) {
            List<T> left = pile.stream().filter(card -> !dealt.contains(card)).toList();
            if (!left.isEmpty()) {
                T card = dice.pick(left);
                dealt.add(card);
                return Optional.of(card);
            }
        }
        return Optional.empty();
    }
}
