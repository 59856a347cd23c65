package dev.casewright.story.print;

import dev.casewright.mystery.casefile.Story;
import java.util.List;

/** What a case is written on, so that a terminal and a booklet get the same words. */
interface Page {
    void heading(String title);

    /** A break between paragraphs, however often it is asked for. */
    void gap();

    /** Keeps the text's own line breaks. */
    void prose(String words);

    /** Prose that introduces what follows. */
    void lead(String words);

    /** Prose that belongs to a file or a list. */
    void indented(String words);

    /** The head of a file. */
    void file(String id, String title, String particulars);

    /** A clue among the prose of a file. */
    void clue(String label, String sentence);

    /** Clues, numbered from 1. */
    void numbered(List<String> sentences);

    void glossary(List<Story.Term> terms);

    /** Names, each with what is said of it. */
    void table(List<List<String>> rows);

    /** The first row names the columns. */
    void headedTable(List<List<String>> rows);

    /** The first row names the columns, and the first column the rows. */
    void lookUp(List<List<String>> rows);
}
