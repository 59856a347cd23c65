package dev.casewright.story.print;

import dev.casewright.kinds.page.Block;
import dev.casewright.mystery.casefile.Story;
import java.util.ArrayList;
import java.util.List;

/** Blocks for a booklet. */
final class BlockPage implements Page {
    private final List<Block> blocks = new ArrayList<>();

    List<Block> blocks() {
        return blocks;
    }

    void addAll(List<Block> more) {
        blocks.addAll(more);
    }

    @Override
    public void heading(String title) {
        blocks.add(new Block.Heading(title));
    }

    /** Blocks bring their own spacing. */
    @Override
    public void gap() {}

    @Override
    public void prose(String words) {
        words.lines().filter(line -> !line.isBlank()).map(Block.Paragraph::new).forEach(blocks::add);
    }

    @Override
    public void lead(String words) {
        blocks.add(new Block.Lead(words));
    }

    @Override
    public void indented(String words) {
        prose(words);
    }

    @Override
    public void file(String id, String title, String particulars) {
        blocks.add(new Block.Subheading(id + ". " + title));
        lead(particulars);
    }

    @Override
    public void clue(String label, String sentence) {
        blocks.add(new Block.Item(label, sentence, true));
    }

    @Override
    public void numbered(List<String> sentences) {
        for (int i = 0; i < sentences.size(); i++) {
            blocks.add(new Block.Item("[" + (i + 1) + "]", sentences.get(i), false));
        }
    }

    @Override
    public void glossary(List<Story.Term> terms) {
        table(terms.stream().map(term -> List.of(term.term(), term.meaning())).toList());
    }

    @Override
    public void table(List<List<String>> rows) {
        blocks.add(new Block.Table(Block.Table.Style.LIST, rows));
    }

    @Override
    public void headedTable(List<List<String>> rows) {
        blocks.add(new Block.Table(Block.Table.Style.HEADED, rows));
    }

    @Override
    public void lookUp(List<List<String>> rows) {
        headedTable(rows);
    }
}
