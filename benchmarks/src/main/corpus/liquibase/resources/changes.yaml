databaseChangeLog:
  - changeSet:
      id: 1
      author: shop
      changes:
        - createTable:
            tableName: item
            columns:
              - column: {name: name, type: varchar(9), constraints: {nullable: false}}
        - insert:
            tableName: item
            columns:
              - column: {name: name, value: tea}
