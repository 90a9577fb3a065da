package com.acme;

import java.io.*;
import java.util.*;
import org.apache.commons.digester3.*;
import org.apache.commons.jxpath.*;

public class Main {
    public static class Shelf {
        final List<Object> books = new ArrayList<>();

        public void stow(Object book) {
            books.add(book);
        }

        public List<Object> getContents() {
            return books;
        }
    }

    public static class Book {
        private String text;

        public void setTitle(String title) {
            text = title;
        }

        public int getLength() {
            return text.length();
        }
    }

    public static void main(String[] args) throws Exception {
        Digester digester = new Digester();
        digester.addObjectCreate("shelf", Shelf.class);
        digester.addObjectCreate("shelf/book", "com.acme.Main$Book");
        digester.addSetProperties("shelf/book");
        digester.addSetNext("shelf/book", "stow");
        Object shelf = digester.parse(new StringReader("<shelf><book title='Emma'/></shelf>"));
        System.out.println(JXPathContext.newContext(shelf).getValue("sum(contents/length)"));
    }
}
