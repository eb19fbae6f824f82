5 | git new commit way why push way way from all
3,4,5 | error does join working not schema sql react merge from branch way
1,2,3 | path a sudo new python using numpy table django
0 | set using run not new my open studio powershell
0,1 | new linux not from flask with linux all open linux batch
3 | node get pandas path program run select open the program from from select
5 | make user data list git command make to path problem
0,1 | systemd the change when why change windows powershell mysql is sql makefile
5 | way on file to cannot a rebase file is with
0,3,4 | dll the change npm batch find ntfs django find all way postgres mysql
2,3,5 | error python get how sql branch does user on on schema virtualenv my run select
2,5 | dict when change way git merge set python from
0 | error problem my not exe how explorer
1 | is data is ssh sudo from why
1 | get ubuntu the get not why new cron ubuntu to after
4,5 | to explorer javascript diff find file all commit user why
1,3 | explorer index run bash in cmd make a postgres error error bash sql way
1 | how in find does in bash
0 | problem cannot not get windows open why list windows get path branch
3,5 | get find python git new error git join index select change file dll all
4 | javascript make browser does find new rebase jquery
5 | cannot all a rebase clone program
5 | in data find problem command working in git to is
0,1,2 | when to traceback pip all windows the linux after dll grep when javascript
2 | working from cannot run using django python virtualenv json how command
0 | with new all on explorer run list npm a powershell to after
5 | does merge commit why data problem all make repository
0,3 | path windows select node batch is make winapi join from new working not
1,2 | find on command python run virtualenv apt
0 | dll jquery from change file find change working
3,5 | schema why program command makefile error list git data is how data
4 | with javascript path batch in why linux not
1 | is linux list why chmod ubuntu find all make best
0,1,2 | problem grep django linux in a grep explorer windows table make error best pip my pandas apt
5 | the git get when program rebase postgres not not rebase when problem open
0 | does cannot when all to dll find error exe
0,4 | dom windows windows javascript command on bash chmod does problem data with react command
5 | repository does after git make from systemd with command from
2,3 | transaction new branch the dict join pip in makefile select make
1,3 | get is is using file make kernel grep how linux error select
1,3,5 | working path table linux file on find sql in working git
0,2 | using change dict using is dll my does import is how django windows dll git django run
3,4 | from query list error data data a not index javascript promise
1,3 | linux ubuntu apt using my problem way a column my table data
0,4 | get open dom run node powershell problem registry react numpy postgres windows file best set from
4 | cannot browser set does node from list push path is explorer find
0,4 | new way windows is ajax push javascript run
2,3,5 | how to list remote mysql command get table python file user
0 | dll best from cmd set not mysql exe registry
1 | all path explorer the best cannot how user apt why ssh path kernel
3,5 | not error problem does is select how sql all clone with command
0 | not my error make path registry dll command windows
0 | registry registry why explorer open new new
0,1 | not user linux kernel my my all tuple powershell bash batch msi cmd
3,4 | list table query change user index from browser javascript change javascript to find to
1,3 | all program user ubuntu index ubuntu when with get best linux
0,5 | my working index file using commit git ntfs working checkout best run clone
1,4,5 | does when javascript ntfs javascript browser to diff clone data bash program gcc import
1,2,4 | a react node chmod bash why json does way promise decorator gcc
3,4 | get sql not transaction column ajax why using when jquery program event new
0 | set program in to batch list from my cannot open
3 | make change join msi transaction make a
0 | way batch is winapi pip is why windows cannot from
2 | list after merge pip the get make using
5 | commit all pandas get with git user
3,5 | command column mysql file data git problem my git windows run
3,4 | jquery to new on browser the command javascript table schema javascript way
0,1 | linux how make make user registry windows a registry error my why run linux
4 | rebase javascript data in data error way set file
0,1,5 | git all merge all linux bash windows apt windows run push path exe not ssh why file data how
1 | new not why linux path command run file set is
1 | find get bash after checkout how makefile
0 | user cannot best way find column batch dll batch registry
1 | transaction user data problem checkout grep from problem cannot makefile the linux
1 | linux diff command on run using systemd program set exe linux
3 | all in row problem powershell make get all best table
5 | data column on not run best push rebase make program with rebase systemd
4 | my not how explorer dom node jquery virtualenv on
0,5 | does file the exe user exe not not make push branch
4 | from new json working file
0,2 | why error program make when after explorer registry not pandas
0 | windows merge is numpy problem open data command
0 | using does registry make apt windows change change
4,5 | why path data the jquery run merge pandas branch the open get commit
0,1,4 | npm cannot windows visual all makefile program problem explorer change powershell
0,4 | list change a data to get get batch how msi jquery best
4 | jquery apt not dom change why find user
1,2,3 | how select transaction dom set from find sql gcc python join sudo using command is
1,4,5 | command diff promise cannot gcc a browser callback find does branch linux way systemd
3 | when program select change working
0,3,4 | visual promise using ntfs batch why command winapi transaction new powershell
4 | to error when with error run using browser a
0 | working sql after powershell open path all program is flask
0 | program in best visual select is to working dll exe after dll user
4 | error dom list join command working set
2,3,4 | get schema pip path my column with get studio way browser python pandas join set data make
3,4,5 | sql cannot on checkout with open commit after jquery javascript
0,5 | from git ntfs is run clone run windows msi set
0,3,4 | problem table from when problem node powershell dll is windows path problem the problem
2 | command error from pandas command python does
2 | set numpy npm django is the error flask error all find pandas
2 | list set python program is get python python in cannot using dom winapi
0 | change dll using cannot from on why path from problem import
1 | rebase user to set linux how the data checkout
0,4,5 | windows change get jquery working command git data new run exe data diff django git registry
0,4,5 | run rebase with using in dll clone node event file error is file dll ntfs diff apt json
4 | make npm clone get checkout from when
5 | index push repository not from query set in remote a working change make
0,1,3 | query ubuntu stash chmod new row new problem browser studio does
0,4 | not list data path npm from windows jquery browser is after tuple my javascript
1 | a set makefile cannot my linux user
0,5 | a find find to cmd django my git all branch
0,5 | git does git studio list command commit ntfs chmod run why import
0,5 | find set merge new winapi my why program list checkout new
2,5 | branch with dict does commit the git after
4,5 | change push is javascript is traceback why make when a in rebase after
1 | change on working import commit error open make change linux file
3 | grep does not get path how postgres
3 | when set the data a working row to when
2,3,5 | stash python get kernel postgres git tuple checkout problem git data command pip
2 | using to after django new
2 | how from promise problem python using working
0 | after dll cmd cannot windows studio open linux list
0 | find msi new dll is browser why way get node msi to
0 | get windows after the run not the in clone make
1 | ssh how after repository list my
0 | all transaction a best repository windows cmd new
4 | is how open is diff javascript
0,2 | way way file python a set not exe run data
0,2 | visual open virtualenv python bash exe exe from flask best best best my
0,2 | when powershell not find postgres not windows after to find push way import pip
3,5 | problem git not stash change not how dom clone sql git new not join transaction
5 | problem list commit merge is run merge
3,5 | from a tuple all postgres transaction a select program make list push commit commit
4,5 | program checkout list after jquery commit new way git react data all
1,4 | all node user ajax all gcc not kernel a using
2,3 | index tuple dict sql user list my virtualenv change transaction all not
4 | from my get best file react sql browser data in
3 | my way file kernel open get select user change
2 | path dict flask is json error file python working program best to to
2 | program cannot flask run using does linux numpy using change working jquery in
0,5 | checkout path git windows decorator set the user get program
2 | change way list command problem django
0 | my a after msi problem is working file windows from windows
0,4,5 | commit explorer sudo list ajax all dll javascript stash using all exe
0,1,5 | in rebase way powershell not cron windows make batch find ubuntu new git push
1 | open on grep on set ubuntu linux data does npm best in
2 | error dll error my kernel pandas on
3 | why a schema run how way postgres on path is file
4 | new user using ssh browser to from all how a
3 | does a error run run change dom list batch not select data
0,1,4 | node windows chmod using why run linux ssh run studio change using after batch new path
4,5 | stash ajax does working a run why best node clone run is how
1 | data cmd on on program how linux working user linux does the bash
0,1 | not problem list working kernel bash after program when visual program with
0 | get msi after powershell powershell new from all
4 | how callback tuple make open data npm open
2,4 | run user path all using file traceback node problem npm promise best
1,3,4 | a in stash command select bash best node ajax from open chmod kernel is bash jquery user
4 | grep make explorer command from a javascript
2,3,5 | all select push tuple remote flask explorer django path from join run column is branch
4 | javascript command browser new cannot why javascript
1 | error data is sudo from set program all linux ubuntu set json
2 | does path traceback python a the diff transaction from
3,5 | does ubuntu make is sql rebase remote user diff
0 | run table flask on after on explorer when new cannot
1,2 | open not dict kernel my django pandas open on linux open in remote
0,2 | powershell program windows import decorator python in a get error path winapi set program
0,3 | open find windows using flask windows a user dll make why best sql working join
2 | the run the when pip way list virtualenv command not
0 | error the exe cannot when
2 | python the open all postgres jquery tuple python problem
4 | flask on file a on promise
2 | change tuple when with virtualenv find from python run all
1 | list new list file why working bash path cron does
4 | working open ssh is react how chmod program set
1,2 | list set pandas sudo linux a bash is working problem
2,3 | command sql django make select dict cannot when decorator file sql ntfs in program when
4 | promise problem explorer error on merge problem event how
1 | cron from linux path on after bash problem how how why command
0,4,5 | new batch git jquery get join set make with path new open diff with git
5 | list not commit with transaction error get commit branch new to error transaction
0,1,3 | registry cron python django on cannot make does does select windows with query
0,4 | find error windows exe react user cron user javascript jquery does powershell error file
4,5 | change remote jquery django numpy best rebase react browser using all
2 | dom numpy to my pip django all way
0 | dll open all why windows is ajax dll is
1,3 | the bash query data sql bash with list way npm linux join why
1,3 | to list row make linux column get gcc cannot sql
2,4 | numpy virtualenv the way error jquery traceback systemd error file set javascript promise from
1 | in find error kernel json file list dict ssh
0 | why mysql from using a user problem the gcc why best registry
0,4 | working powershell the cmd change best exe working change change get javascript
3 | problem best index select when my with
3 | select systemd get transaction my run transaction path
0 | make why does in program in user path user exe
3,4 | sql the from not callback using user from path
0 | program to how exe join npm when
0,5 | my working windows dll path change merge command commit
5 | commit from set dll commit program is does why remote ntfs cannot does way
