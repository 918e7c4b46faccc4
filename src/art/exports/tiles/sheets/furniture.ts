/** What a crew lived among, each with its back to the north. */
export const FURNITURE = `
seat            pillow          med-cabinet     locker          gun-rack        stove
..............  ..............  cccccccccccccc  33333311333333  ..............  bbbbbbbbbbbbbb
..............  ..............  cwwwwwwwwwwwwc  34444411444443  nnnnnnnnnnnnnn  bccccccccccccb
..2222222222..  ..............  cwwwwwggwwwwwc  34222411422243  naacaaacaaacan  bcaaaccccaaacb
..2333333332..  ..............  cwwwwwggwwwwwc  34444411444443  naacaaacaaacan  baa3aaccaa3aab
.b2222222222b.  ..wwwwwwwwww..  cwwwggggggwwwc  34222411422243  naacaaacaaacan  ba343acca343ab
.b3444444443b.  .wwwwwwwwwwww.  cwwwggggggwwwc  34444411444443  ooocooocooocoo  baa3aaccaa3aab
.b3444444443b.  .wwwwwwwwwwww.  cwwwwwggwwwwwc  34444411444443  naacbaacbaacbn  bcaaaccccaaacb
.b3444444443b.  .cwwwwwwwwwwc.  cwwwwwggwwwwwc  34444w11w44443  naacbaacbaacbn  bccccccccccccb
.b3444444443b.  ..cccccccccc..  cwwwwwwwwwwwwc  34444w11w44443  naaoaaaoaaaoan  bckkkcccckkkcb
.b3444444443b.  ..............  bbbbbbbbbbbbbb  34444411444443  naaooaaooaaoon  bck2kcccck2kcb
..3333333333..  ..............  b5b5b5bb5b5b5b  22222211222222  naaooaaooaaoon  bckkkcccckkkcb
...22222222...  ..............  ..............  ..............  nnnnnnnnnnnnnn  bccccccccccccb
..............  ..............  ..............  ..............  ..............  awawaaaaaawawa
..............  ..............  ..............  ..............  ..............  ..............

candles         relic-case      statue          shelves         leaves          grow-lamp
..............  ..............  .bbbbbbbbbbbb.  ..............  ..............  ..............
......y.......  .oooooooooooo.  .bccccccccccb.  nnnnnnnnnnnnnn  ..............  ......bb......
......w.......  .oy11111111yo.  .bccc4444cccb.  nrrumkyurmmuyn  .....44.......  ...bbbbbbbb...
..y...4.......  .o1111111111o.  .bcc455554ccb.  nrrumwyurmmuyn  ..44.454.44...  ..bggggggggb..
..w...4....y..  .o1111gg1111o.  .bcc455554ccb.  nrrumwyurmmuyn  ..45434334544.  ..bg444444gb..
..4...4....w..  .o111g44g111o.  .bc33444433cb.  nrrumwyurmmuyn  ...44333444...  ..bg455554gb..
..4...4....4..  .o11g4554g11o.  .b3443333443b.  oooooooooooooo  .443324233....  .bbg45ww54gbb.
..4..ooo...4..  .o11g4554g11o.  .b4444444444b.  nmyukkrrwumrkn  45433242334454  .bbg45ww54gbb.
.ooo..o...ooo.  .o111g44g111o.  .b4344444434b.  nmyuurrrwumryn  .44.3323344.4.  ..bg455554gb..
..ooooooooooo.  .o1111gg1111o.  .b5344444435b.  nmyuurrrwumryn  ...4433443....  ..bg444444gb..
......o.......  .o1111111111o.  .bcc344443ccb.  nmyuurrrwumryn  ..454.4454....  ..bggggggggb..
....ooooo.....  .oy11111111yo.  .bcc33bb33ccb.  oooooooooooooo  ..44...44.....  ...bbbbbbbb...
..............  .oooooooooooo.  .bbbbbbbbbbbb.  ..............  ..............  ......bb......
..............  ..............  ..............  ..............  ..............  ..............

offering        setting         log-terminal    post            something
..............  ..............  .bbbbbbbbbbbb.  ..............  ..............
..............  ..............  .bkkkkkkkkkkb.  ..............  .222222222222.
..............  ..............  .bk44444444kb.  ..............  .244444444442.
..............  ..............  .bkkkkkkkkkkb.  ..............  .243333333342.
..............  ..............  .bk444kk444kb.  ..............  .243222222342.
....ww..ww....  ..ww..........  .bkkkkkkkkkkb.  .....4444.....  .243244442342.
...wyywwyyw...  .wccw...ww....  .bk44444444kb.  .....4554.....  .243245542342.
...wyywwyyw...  .wccw...nw....  .bkkkkkkkkkkb.  .....4554.....  .243245542342.
....ww..ww....  ..ww..........  .bbbbbbbbbbbb.  .....4444.....  .243244442342.
..............  ..............  .acacaccacaca.  ..............  .243222222342.
..............  ..............  .aacacaacacaa.  ..............  .243333333342.
..............  ..............  .aaaaaaaaaaaa.  ..............  .244444444442.
..............  ..............  ..............  ..............  .222222222222.
..............  ..............  ..............  ..............  ..............
`;
