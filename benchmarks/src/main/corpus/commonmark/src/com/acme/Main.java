package com.acme;

public class Main {
    static void p(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Throwable {
        p(org.commonmark.renderer.html.HtmlRenderer.builder()
                .build()
                .render(org.commonmark.parser.Parser.builder().build().parse("# a\n* [b](c) *d*\n")));
    }
}
