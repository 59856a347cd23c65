package dev.casewright.story.print;

import dev.casewright.input.BadInputException;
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
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Confrontations on paper, as in a gamebook. Every pair of a suspect and a secret has a number, and only a true pair's
 * has an envelope. Every suspect has one, so the index doesn't show who holds a file.
 */
final class Envelopes {
    private final CaseRecord told;
    private final Puzzle puzzle;
    private final List<Layout.Entry> withheld;
    private final List<List<String>> index = new ArrayList<>();
    private final SortedMap<Integer, Item> owners = new TreeMap<>();

    Envelopes(CaseRecord told, List<Layout.Entry> withheld, Dice dice) {
        this.told = told;
        this.withheld = withheld;
        puzzle = told.puzzle();
        Iterator<Integer> numbers = dice.shuffled(IntStream.rangeClosed(1, puzzle.size() * puzzle.size())
                        .boxed()
                        .toList())
                .iterator();
        List<Item> secrets = puzzle.itemsOf(CaseRecord.SECRETS).stream()
                .sorted(Comparator.comparing(puzzle::nameOf))
                .toList();
        Solution solution = told.solution();
        index.add(Stream.concat(Stream.of(""), secrets.stream().map(puzzle::nameOf))
                .toList());
        for (Item suspect : puzzle.itemsOf(CaseRecord.SUSPECTS)) {
            List<String> row = new ArrayList<>(List.of(puzzle.nameOf(suspect)));
            for (Item secret : secrets) {
                int number = numbers.next();
                row.add(String.valueOf(number));
                if (secret.equals(solution.partnerOf(suspect, CaseRecord.SECRETS))) {
                    owners.put(number, suspect);
                }
            }
            index.add(row);
        }
    }

    void printIndex(Page page) {
        page.heading("Confronting a suspect on paper");
        page.lead("Choose a suspect, a secret and a stance, and look up the number below. Then look for the envelope"
                + " with that number in the sealed section, reading only the headings. If there is none, or it asks for"
                + " another stance, you are refused and have used an attempt.");
        page.gap();
        page.lookUp(index);
    }

    void printSealed(Page page) {
        Solution solution = told.solution();
        owners.forEach(
                (number, suspect) -> envelope(page, number, suspect, solution.partnerOf(suspect, CaseRecord.SECRETS)));
    }

    private void envelope(Page page, int number, Item suspect, Item secret) {
        Scenes.Reaction reaction = told.scenes().reactionOf(suspect);
        if (reaction.recognition() == null || reaction.confession() == null) {
            throw new BadInputException("answer.scenes.reactions", "a recognition or a confession is missing");
        }
        page.heading("Envelope " + number);
        page.lead("Read on only if you chose to "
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
