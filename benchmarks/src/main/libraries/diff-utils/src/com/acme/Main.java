package com.acme;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.Patch;
import com.github.difflib.text.DiffRowGenerator;
import java.util.List;

public class Main {

    public static void main(String[] args) throws Exception {
List<String> before = List.of("one", "two", "three little pigs", "four", "five");
List<String> after = List.of("zero", "one", "three big pigs", "four", "5");
Patch<String> patch = DiffUtils.diff(before, after);
List<String> unified = UnifiedDiffUtils.generateUnifiedDiff("a", "b", before, patch, 1);
unified.forEach(System.out::println);
System.out.println(UnifiedDiffUtils.parseUnifiedDiff(unified).applyTo(before).equals(after));
System.out.println(DiffRowGenerator.create().showInlineDiffs(true).inlineDiffByWord(true).build().generateDiffRows(before, after));
    }
}
