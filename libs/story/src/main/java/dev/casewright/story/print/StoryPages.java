package dev.casewright.story.print;

import dev.casewright.mystery.casefile.Part;
import dev.casewright.mystery.casefile.Story;
import dev.casewright.story.text.Legend;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Lays out a told case, from its story alone: the page holds nothing that a player of the API is not sent. */
final class StoryPages {
    private final Page page;

    StoryPages(Page page) {
        this.page = page;
    }

    void print(Story story) {
        List<Legend> legends = new ArrayList<>();
        for (String paragraph : story.plot().split("\n\n", -1)) {
            page.gap();
            Legend.read(paragraph).ifPresentOrElse(legends::add, () -> page.prose(paragraph));
        }
        cast("The suspects", story, true);
        cast("The others", story, false);
        page.heading("What you must match to each suspect");
        legends.forEach(this::legend);
        page.heading("The files");
        boolean echoes =
                story.files().stream().flatMap(file -> file.clues().stream()).anyMatch(Story.Span::echo);
        page.lead("The clues are the sentences numbered in brackets" + (echoes ? ", and those marked [echo]." : "."));
        story.files().forEach(this::file);
        if (!story.glossary().isEmpty()) {
            page.heading("What the words mean");
            page.glossary(story.glossary());
        }
        page.heading("The question");
        page.prose(story.question());
    }

    private void cast(String heading, Story story, boolean suspects) {
        page.heading(heading);
        page.table(story.characters().stream()
                .filter(person -> (person.role() == Part.SUSPECT) == suspects)
                .map(person -> List.of(person.name(), person.sketch()))
                .toList());
    }

    private void legend(Legend legend) {
        page.lead(legend.heading());
        if (legend.rows().get(0).size() == 1) {
            page.indented(legend.rows().stream().map(row -> row.get(0)).collect(Collectors.joining(", ")));
        } else {
            page.table(legend.rows());
        }
        page.gap();
    }

    void file(Story.CaseFile file) {
        List<String> particulars = new ArrayList<>();
        if (!file.title().contains(file.author())) {
            particulars.add("From " + file.author());
        }
        if (file.recipient() != null) {
            particulars.add("To " + file.recipient());
        }
        if (file.date() != null) {
            particulars.add(file.date());
        }
        page.file(file.id(), file.title(), particulars.isEmpty() ? "" : String.join(". ", particulars) + ".");
        int at = 0;
        for (Story.Span clue : file.clues()) {
            page.indented(file.text().substring(at, clue.start()).strip());
            page.clue(clue.label(), file.text().substring(clue.start(), clue.end()));
            at = clue.end();
        }
        page.indented(file.text().substring(at).strip());
    }
}
