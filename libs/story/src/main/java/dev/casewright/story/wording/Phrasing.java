package dev.casewright.story.wording;

import java.util.ArrayList;
import java.util.List;

/**
 * One way to word a shape of clue.
 *
 * @param words the fixed text before, between and after the slots, so one more than there are slots
 */
record Phrasing(List<String> words, List<String> slots) {

    static Phrasing of(String template) {
        List<String> words = new ArrayList<>();
        List<String> slots = new ArrayList<>();
        String[] pieces = template.split("[{}]", -1);
        for (int i = 0; i < pieces.length; i++) {
            (i % 2 == 0 ? words : slots).add(pieces[i]);
        }
        return new Phrasing(List.copyOf(words), List.copyOf(slots));
    }
}
