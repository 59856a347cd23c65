package dev.casewright.story.print;

import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.random.Dice;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Layout;
import dev.casewright.mystery.casefile.Scenes;
import dev.casewright.mystery.confront.Stance;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Confrontations on paper, as in a gamebook. Every pair of a suspect and a secret has a number, and only a true pair's
 * has an envelope. Every suspect has one, so the index doesn't show who holds a file.
 */
final class Envelopes {
    private final Page page;
    private final CaseRecord told;
    private final Puzzle puzzle;
    private final List<Layout.Entry> withheld;

    Envelopes(Page page, CaseRecord told, List<Layout.Entry> withheld) {
        this.page = page;
        this.told = told;
        this.withheld = withheld;
        puzzle = told.puzzle();
    }

    void print(Dice dice) {
        page.heading("Confronting a suspect on paper", '-');
        page.prose("Choose a suspect, a secret and a stance, and look up the number below. Then look for the envelope"
                + " with that number in the sealed section, reading only the headings. If there is none, or it asks for"
                + " another stance, you are refused and have used an attempt.");
        page.gap();
        Iterator<Integer> numbers = dice.shuffled(IntStream.rangeClosed(1, puzzle.size() * puzzle.size())
                        .boxed()
                        .toList())
                .iterator();
        List<Item> secrets = puzzle.itemsOf(CaseRecord.SECRETS).stream()
                .sorted(Comparator.comparing(puzzle::nameOf))
                .toList();
        Solution solution = told.solution();
        SortedMap<Integer, Item> envelopes = new TreeMap<>();
        List<List<String>> index = new ArrayList<>();
        for (Item suspect : puzzle.itemsOf(CaseRecord.SUSPECTS)) {
            StringJoiner line = new StringJoiner(", ");
            for (Item secret : secrets) {
                int number = numbers.next();
                line.add(puzzle.nameOf(secret) + "=" + number);
                if (secret.equals(solution.partnerOf(suspect, CaseRecord.SECRETS))) {
                    envelopes.put(number, suspect);
                }
            }
            index.add(List.of(puzzle.nameOf(suspect) + ":", line.toString()));
        }
        page.table(index);
        page.heading("SEALED SECTION: FOLD THE PAGE HERE, AND READ ONLY WHAT YOU HAVE EARNED", '=');
        envelopes.forEach(
                (number, suspect) -> envelope(number, suspect, solution.partnerOf(suspect, CaseRecord.SECRETS)));
    }

    private void envelope(int number, Item suspect, Item secret) {
        Scenes.Reaction reaction = told.scenes().reactionOf(suspect);
        page.heading("Envelope " + number, '-');
        page.prose("Read on only if you chose to "
                + Stance.forSecret(puzzle, secret).label() + ".");
        page.gap();
        page.prose(reaction.recognition() + " " + reaction.confession());
        List<String> held = withheld.stream()
                .filter(file -> file.author().index() == suspect.index())
                .map(Layout.Entry::id)
                .toList();
        if (held.isEmpty()) {
            page.gap();
            page.prose("There is no file to hand over.");
        }
        told.story().files().stream().filter(file -> held.contains(file.id())).forEach(new StoryPages(page)::file);
    }
}
